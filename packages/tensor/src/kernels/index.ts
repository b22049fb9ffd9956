import { CONVOLUTIONS } from './convolutions.js';
import { CREATION } from './creation.js';
import { ELEMENTWISE } from './elementwise.js';
import type { Kernel } from './kernel.js';
import { LAYOUT } from './layout.js';
import { PRODUCTS } from './products.js';
import { REDUCTIONS } from './reductions.js';
import { WINDOWS } from './windows.js';

/** Every tfjs kernel that can be recorded, by name. */
export const KERNELS: ReadonlyMap<string, Kernel> = new Map(
  [CONVOLUTIONS, CREATION, ELEMENTWISE, LAYOUT, PRODUCTS, REDUCTIONS, WINDOWS].flatMap((own) => Object.entries(own)),
);
