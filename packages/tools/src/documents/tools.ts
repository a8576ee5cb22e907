import type { Tool } from "../tool.ts";
import { fillSpreadsheet } from "./fill-spreadsheet.ts";
import { writeDocument } from "./write-document.ts";

/** Documents are read through `read_file`, so these only write. */
export const documentTools: readonly Tool[] = [writeDocument, fillSpreadsheet];
