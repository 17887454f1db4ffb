# The full image has a compiler, for a processor that SQLite has no ready-made build for.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
# Installing also builds the site.
RUN npm ci --include=dev && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json ./
COPY --from=build /app/assets assets
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
COPY --from=build /app/src/server/db/sqlite/*.js src/server/db/sqlite/
COPY --from=build /app/src/server/modules/identity/uploads/*.js src/server/modules/identity/uploads/
RUN ln -s /app/bin/chouma.js /usr/local/bin/chouma && install -d -o node -g node -m 700 /data
ENV HOST=0.0.0.0 PORT=3000 CHOUMA_DATA_DIR=/data
# The image's user "node".
USER 1000:1000
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["chouma"]
CMD ["serve"]
