import { describePart } from './suite';

describePart(0);
