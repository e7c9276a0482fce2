/** The least that present standards allow. */
export const ENOUGH_SECURITY_BITS = 112;
