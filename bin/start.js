// `npm start` is `retinue start`, and `npm start -- ARGS` is `retinue ARGS`.
if (process.argv.length === 2) process.argv.push("start");

// npm runs scripts in the checkout, but a relative path means the folder that the person is in.
process.chdir(process.env.INIT_CWD ?? ".");

await import("./retinue.js");
