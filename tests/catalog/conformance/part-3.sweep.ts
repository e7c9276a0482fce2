import { describePart } from './suite';

describePart(3);
