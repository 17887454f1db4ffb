// The baseline for pushes: sends every socket the frames that its parent hands it.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer().listen(0, '127.0.0.1', () => process.send(http.address().port));
const io = new Server(http, { transports: ['websocket'], pingInterval: 600_000 });
process.on('message', (frame) => io.emit('m', frame));
