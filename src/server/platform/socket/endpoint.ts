import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Call } from '#contract/core/call.ts';
import { Code } from '#contract/core/codes.ts';
import { nothing } from '#contract/core/fields.ts';
import { SOCKET_PATH, type SocketMessage } from '#contract/core/socket.ts';
import { nonNull } from '#rules/core/non-null.ts';
import type { Context } from '../http/context.ts';
import { refusalEnvelope } from '../http/envelope.ts';
import { languageOf } from '../http/language.ts';
import { isForeignOrigin } from '../http/origin.ts';
import { type Routing, refuseOtherMember } from '../http/routes.ts';
import { Refusal } from '../refusal.ts';
import { CloseCode, Connection } from './connection.ts';
import type { Hub } from './hub.ts';

const MAX_MESSAGE_BYTES = 8192;
const MAX_SOCKETS = 50_000;
const HANDSHAKES_PER_MINUTE = { member: 120, address: 1200 };
const MESSAGES_PER_WINDOW = 200;
const WINDOW_MS = 10_000;
const PING_MS = 30_000;

const envelope = z.object({ msgId: z.int(), msgData: z.unknown().optional() });
const handshake: Call = { summary: 'Open the socket', access: 'public', input: nothing, reply: nothing };

interface HandshakeQuery {
  readonly memberId?: string;
  readonly compress?: string;
}

function parseMessage(text: string): SocketMessage | undefined {
  try {
    const { msgId, msgData } = envelope.parse(JSON.parse(text));
    return { msgId, msgData };
  } catch {
    return undefined;
  }
}

/** Reads one socket's messages in order, and closes it if they are malformed or too many. */
function listen(connection: Connection, hub: Hub, { log, config }: Routing['platform']): void {
  const { socket } = connection;
  let handling = Promise.resolve();
  let windowEndMs = 0;
  let count = 0;

  socket.on('message', (bytes) => {
    if (!connection.isOpen) return;
    if (Date.now() >= windowEndMs) [windowEndMs, count] = [Date.now() + WINDOW_MS, 0];
    if (++count > MESSAGES_PER_WINDOW * config.rateLimitScale)
      return socket.close(CloseCode.policy, 'too many messages');
    const message = parseMessage(bytes.toString());
    if (!message) return socket.close(CloseCode.malformed, 'not a {msgId, msgData} envelope');

    handling = handling.then(async () => {
      try {
        const receive = hub.receiverOf(message.msgId);
        if (!receive) throw new Refusal(Code.notFound);
        if (connection.isOpen) await receive(connection, message.msgData);
      } catch (err) {
        if (!(err instanceof Refusal)) log.error({ err, msgId: message.msgId }, 'a socket message failed');
        connection.send(
          message.msgId,
          refusalEnvelope(err instanceof Refusal ? err : new Refusal(Code.serverError), connection.language),
        );
      }
    });
  });
}

export async function serveSocket(
  server: FastifyInstance,
  hub: Hub,
  { platform, identify, limits, guards }: Routing,
): Promise<void> {
  await server.register(websocket, {
    options: { maxPayload: MAX_MESSAGE_BYTES },
    // `ws` has already closed the socket with the fitting code.
    errorHandler: () => {},
    preClose(done) {
      for (const { socket } of hub.connections) socket.terminate();
      done();
    },
  });

  const contexts = new WeakMap<FastifyRequest, Context>();
  const pass = (context: Context, call: Call) => {
    for (const guard of guards) guard(context, call);
  };
  const silent = new WeakSet<Connection>();
  const pinging = setInterval(() => {
    for (const connection of hub.connections) {
      if (silent.has(connection)) connection.socket.terminate();
      else connection.socket.ping();
      silent.add(connection);
    }
  }, PING_MS).unref();
  server.addHook('onClose', async () => clearInterval(pinging));

  server.get(
    SOCKET_PATH,
    {
      websocket: true,
      async preHandler(request, reply) {
        if (isForeignOrigin(request, platform.config.publicUrl)) throw new Refusal(Code.accessDenied);
        if (hub.connections.size >= MAX_SOCKETS) throw new Refusal(Code.systemBusy);
        const member = await identify(request.cookies);
        const allowed = member
          ? limits.allows(`socket m${member.id}`, HANDSHAKES_PER_MINUTE.member)
          : limits.allows(`socket ${request.ip}`, HANDSHAKES_PER_MINUTE.address);
        if (!allowed) throw new Refusal(Code.tooFrequent);
        refuseOtherMember((request.query as HandshakeQuery).memberId, member);
        const language = languageOf(request, platform.settings, member);
        const context = { name: `GET ${SOCKET_PATH}`, input: {}, member, language, key: undefined, request, reply };
        pass(context, handshake);
        contexts.set(request, context);
      },
    },
    (socket, request) => {
      const context = nonNull(contexts.get(request));
      const { member, language } = context;
      const inflates = (request.query as HandshakeQuery).compress === 'deflate';
      const connection = new Connection(socket, request.raw.socket, member, language, request.ip, inflates, () =>
        pass(context, { ...handshake, access: 'member' }),
      );
      hub.connections.add(connection);
      socket.on('pong', () => silent.delete(connection)).on('close', () => hub.remove(connection));
      listen(connection, hub, platform);
    },
  );
}
