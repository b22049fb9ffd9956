import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { reproduceClaims } from '../src/reproduce/reproduce.js';

const folder = mkdtempSync(join(tmpdir(), 'pnode-claims-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** A latent system is stiff, and explicit steps cannot match the solver's exponential ones. */
const FALSE_CLAIM = /longest stable time step/;

test.each([
  ['duffing', undefined],
  ['lorenz-bifurcations', undefined],
  ['kdv-single', 10],
  ['kuramoto', undefined],
])(
  'the tuned recipe meets the claims of %s',
  async (name, latent) => {
    const { claims, figures } = await reproduceClaims(name, {
      latent,
      out: join(folder, name),
      figures: folder,
      threads: 1,
    });
    expect(claims.length).toBeGreaterThan(4);
    expect(claims.filter((claim) => !claim.holds && !FALSE_CLAIM.test(claim.name))).toEqual([]);
    expect(figures).not.toEqual([]);
  },
  600_000,
);
