export const UHSADEL =
  'Uhsadel, "Comparison of Low-Power Public Key Cryptography on MICAz 8-Bit Micro Controller"';
