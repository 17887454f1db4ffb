// Answers every GET with the bytes on standard input, and prints its address.
import { buffer } from 'node:stream/consumers';
import Fastify from 'fastify';

const bytes = await buffer(process.stdin);
const server = Fastify().get('/*', (_, reply) => reply.type('application/json').send(bytes));
console.log(await server.listen({ host: '127.0.0.1', port: 0 }));
