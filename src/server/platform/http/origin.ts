import type { FastifyRequest } from 'fastify';

/** Browsers name the page behind every write and socket. A program that sends no `Origin` is not a forged request. */
export function isForeignOrigin({ headers: { origin }, host }: FastifyRequest, publicUrl: string | undefined): boolean {
  return origin !== undefined && origin !== publicUrl && origin !== `http://${host}` && origin !== `https://${host}`;
}
