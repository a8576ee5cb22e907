#!/usr/bin/env node
import { setUp } from "./setup.js";

setUp();
await import("../apps/cli/dist/main.js");
