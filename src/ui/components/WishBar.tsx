import type { ReactElement } from 'react';
import { AIMS, PREFERENCES, type Wish } from '../../catalog/search/wishes';
import type { TargetInfo } from '../../machine/target';
import { chipCaption } from './ChipSelect';

interface ChoiceProps {
  readonly label: string;
  /** The caption for no choice. */
  readonly any: string;
  readonly captions: readonly string[];
  readonly chosen: number;
  /** With -1 for no choice. */
  readonly onChoose: (index: number) => void;
}

function Choice({ label, any, captions, chosen, onChoose }: ChoiceProps): ReactElement {
  return (
    <label>
      <span className="soft">{label}</span>
      <select
        value={captions[chosen] ?? any}
        onChange={({ target }) => onChoose(target.selectedIndex - 1)}
      >
        {[any, ...captions].map((caption) => (
          <option key={caption}>{caption}</option>
        ))}
      </select>
    </label>
  );
}

interface Props {
  readonly wish: Wish;
  readonly chips: readonly TargetInfo[];
  readonly onChange: (wish: Wish) => void;
}

/** What a person wants, as a sentence with three gaps. */
export function WishBar({ wish, chips, onChange }: Props): ReactElement {
  const aims = Object.keys(AIMS) as (keyof typeof AIMS)[];
  return (
    <div className="toolbar wish-bar">
      <Choice
        label="I want to"
        any="see everything"
        captions={aims}
        chosen={aims.findIndex((aim) => aim === wish.aim)}
        onChoose={(index) => onChange({ ...wish, aim: aims[index] })}
      />
      <Choice
        label="on"
        any="any chip"
        captions={chips.map(chipCaption)}
        chosen={chips.findIndex((chip) => chip === wish.chip)}
        onChoose={(index) => onChange({ ...wish, chip: chips[index] })}
      />
      <Choice
        label="showing"
        any="every variant"
        captions={PREFERENCES}
        chosen={PREFERENCES.findIndex((each) => each === wish.preference)}
        onChoose={(index) => onChange({ ...wish, preference: PREFERENCES[index] })}
      />
    </div>
  );
}
