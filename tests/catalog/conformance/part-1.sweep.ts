import { describePart } from './suite';

describePart(1);
