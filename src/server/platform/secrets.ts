import { hash, randomBytes } from 'node:crypto';

/** 256 random bits as hex: a login token, a one-time link or a server seed. */
export const newSecret = (): string => randomBytes(32).toString('hex');

/** What is stored in place of a random secret. */
export const digestOf = (secret: string): string => hash('sha256', secret, 'base64url');

/** Tells a retry from another request under the same idempotency key. */
export const fingerprintOf = (request: unknown): string => digestOf(JSON.stringify(request)).slice(0, 16);
