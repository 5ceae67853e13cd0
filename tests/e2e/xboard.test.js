// The engine under the real XBoard, with that program's own settings.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { PATIENCE, program, scratchFolder } from "./support/common.js";
import { Desktop } from "./support/desktop.js";

const engine = program("janggi-cli");

for (const variant of ["janggi", "janggitraditional", "janggimodern", "janggicasual"]) {
  test(`XBoard plays ${variant} to the end that our referee sees`, async (context) => {
    const [{ env }, file] = [await Desktop.start(context), join(scratchFolder(), "games.pgn")];
    const match = ["-fcp", engine, "-scp", engine, "-variant", variant, "-matchGames", "1", "-depth", "3", "-saveGameFile", file];
    await promisify(execFile)("/usr/games/xboard", [...match, "-xexit", "-xanimate", "-soundMove", ""], { env, timeout: PATIENCE * 1000 });
    assert.doesNotMatch(readFileSync(file, "utf8"), /False|Forfeit|on time/);
    const game = JSON.parse(execFileSync(engine, ["convert", file, "--to", "jsonl"], { encoding: "utf8" }));
    const { outcome } = JSON.parse(execFileSync(engine, ["referee"], { input: JSON.stringify(game), encoding: "utf8" }));
    assert.ok(game.moves.length > 20);
    assert.equal(game.winner, outcome.winner ?? "draw");
  });
}
