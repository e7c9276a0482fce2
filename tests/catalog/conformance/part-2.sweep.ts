import { describePart } from './suite';

describePart(2);
