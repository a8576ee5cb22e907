packages:
  - apps/*
  - bench
  - packages/*

# Every version here runs on Node.js 20.20; several later majors do not.
catalog:
  "@anthropic-ai/sdk": ^1.25.0
  "@clack/prompts": ^1.9.0
  # Exact: the embedded store reaches into PGlite to make it sync to disk.
  "@electric-sql/pglite": 0.6.3
  "@hono/node-server": ^2.1.13
  "@hono/zod-openapi": ^1.6.3
  "@modelcontextprotocol/client": ^2.6.0
  "@modelcontextprotocol/server": ^2.6.0
  "@pydantic/genai-prices": ^0.1.13
  "@types/glob-to-regexp": ^0.4.4
  "@types/stopword": ^2.0.3
  async-mutex: ^0.5.0
  bullmq: ~6.9.0
  commander: ^14.0.0
  diff: ^10.0.1
  drizzle-orm: ^0.45.0
  eventsource-parser: ^3.0.0
  fast-wrap-ansi: ^0.2.4
  fastest-levenshtein: ^1.0.16
  # Exact: 1.6 crashes Node 20 as it loads.
  fs-native-extensions: 1.5.0
  glob-to-regexp: ^0.4.1
  hono: ^4.13.0
  ioredis: ^6.2.0
  just-bash: ^3.6.0
  nanoid: ^5.1.12
  openai: ^6.49.0
  p-limit: ^7.1.0
  pino: ^10.4.0
  postgres: ^4.3.0
  pure-rand: ^8.4.2
  re2js: ^2.10.0
  stemmer: ^2.0.1
  stopword: ^3.1.5
  undici: ^6.29.0
  write-file-atomic: ^6.0.0
  zod: ^4.6.7

allowBuilds:
  "@mongodb-js/zstd": false
  esbuild: false
  msgpackr-extract: false
  node-liblzma: false
