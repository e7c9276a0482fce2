// The curves of SEC 2 that only the circuits use.
import { BinaryCurve } from './curve';
import { gf113, gf131, gf193 } from './field';

export const sect113r1 = new BinaryCurve({
  name: 'sect113r1',
  oid: '2b81040004',
  field: gf113,
  a: 0x3088250ca6e7c7fe649ce85820f7n,
  b: 0x00e8bee4d3e2260744188be0e9c723n,
  n: 0x0100000000000000d9ccec8a39e56fn,
  generator: {
    x: 0x009d73616f35f4ab1407d73562c10fn,
    y: 0x00a52830277958ee84d1315ed31886n,
  },
});

export const sect131r1 = new BinaryCurve({
  name: 'sect131r1',
  oid: '2b81040016',
  field: gf131,
  a: 0x07a11b09a76b562144418ff3ff8c2570b8n,
  b: 0x0217c05610884b63b9c6c7291678f9d341n,
  n: 0x0400000000000000023123953a9464b54dn,
  generator: {
    x: 0x0081baf91fdf9833c40f9c181343638399n,
    y: 0x078c6e7ea38c001f73c8134b1b4ef9e150n,
  },
});

export const sect193r1 = new BinaryCurve({
  name: 'sect193r1',
  oid: '2b81040018',
  field: gf193,
  a: 0x17858feb7a98975169e171f77b4087de098ac8a911df7b01n,
  b: 0x00fdfb49bfe6c3a89facadaa7a1e5bbc7cc1c2e5d831478814n,
  n: 0x01000000000000000000000000c7f34a778f443acc920eba49n,
  generator: {
    x: 0x01f481bc5f0ff84a74ad6cdf6fdef4bf6179625372d8c0c5e1n,
    y: 0x0025e399f2903712ccf3ea9e3a1ad17fb0b3201b6af7ce1b05n,
  },
});
