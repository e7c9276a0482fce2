import { mersenneTransform } from '../../../math/mersenne-transform';
import { gf8191 } from './field';

export const { length: SPECTRUM_LENGTH, transform, inverseTransform } = mersenneTransform(gf8191);
