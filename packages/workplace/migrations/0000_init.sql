CREATE TABLE "agents" (
	"id" text PRIMARY KEY NOT NULL,
	"person_id" text,
	"instructions" text DEFAULT '' NOT NULL,
	"memory" json DEFAULT '{"enabled":true,"instructions":"","tuning":{}}'::json NOT NULL,
	CONSTRAINT "agents_person_id_unique" UNIQUE("person_id")
);
--> statement-breakpoint
CREATE TABLE "people" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"timezone" text NOT NULL,
	"administrator" boolean NOT NULL,
	"seat" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "people_seat_unique" UNIQUE("seat")
);
--> statement-breakpoint
CREATE TABLE "tokens" (
	"hash" text PRIMARY KEY NOT NULL,
	"person_id" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "agents" ADD CONSTRAINT "agents_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "tokens_person_id_index" ON "tokens" USING btree ("person_id");