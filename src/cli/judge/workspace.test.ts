import { expect, test, vi } from 'vitest';
import { whenUnlocked } from './workspace.ts';

vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }));

test('a locked file is waited for', async () => {
  const action = vi.fn().mockRejectedValueOnce({ code: 'EBUSY' }).mockResolvedValue('read');
  expect(await whenUnlocked(action)).toBe('read');
});

test.each([
  ['ENOENT', 1],
  ['EBUSY', 20],
])('%s is reported after %i tries', async (code, tries) => {
  const action = vi.fn().mockRejectedValue({ code });
  await expect(whenUnlocked(action)).rejects.toEqual({ code });
  expect(action).toHaveBeenCalledTimes(tries);
});
