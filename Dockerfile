# Debian rather than Alpine: the embedded store's file lock is built for glibc.
FROM node:22-bookworm-slim AS build
WORKDIR /opt/retinue
COPY . .
RUN pnpm="npx --yes $(node --print 'require("./package.json").packageManager')" \
  && $pnpm install --frozen-lockfile \
  && $pnpm run compile \
  && rm -rf .turbo node_modules apps/*/node_modules packages/*/node_modules \
  && $pnpm install --frozen-lockfile --prod

FROM node:22-bookworm-slim
COPY --from=build /opt/retinue /opt/retinue

# The command skips bin/retinue.js, which would try to install and compile.
RUN printf '#!/bin/sh\nexec node /opt/retinue/apps/cli/dist/main.js "$@"\n' > /usr/local/bin/retinue \
  && chmod +x /usr/local/bin/retinue \
  && install -d -o node -g node -m 700 /data

USER node
ENV NODE_ENV=production RETINUE_HOME=/data RETINUE_HOST=0.0.0.0
VOLUME /data
EXPOSE 7420
ENTRYPOINT ["retinue"]
CMD ["start"]
