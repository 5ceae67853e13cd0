// Steps of an online game that work alike for a desktop and a browser.
import { spawnSync } from "node:child_process";
import { MATE, screenshotPath, until } from "./common.js";
import { Desktop } from "./desktop.js";
import { showsLine } from "./sight.js";

/** Returns the room's code. */
export async function createRoom(player) {
  if (player instanceof Desktop) player.press("Right", "Return", "Escape", "Return");
  else await player.choose("Play online", "Create room");
  await player.titled("Waiting for your friend");
  return (await player.title()).replace(/\D/g, "");
}

/** Creates a room, and returns the link that admits a friend. */
export async function invite(player) {
  const code = await createRoom(player);
  if (player instanceof Desktop) player.confirm();
  const link = () => (player instanceof Desktop ? player.clipboard() : player.page.url());
  return until("the link", () => link().includes(`#room=${code}`) && link().includes("&key=") && link());
}

/** The link as it is once the seat is taken. */
export const withoutSecret = (link) => link.replace(/&key=\w+/, "");

/** Whether a desktop shows the pale ring of the keyboard's focus. */
export const showsFocus = (desktop) => showsLine(desktop.look(), 0xf3ead9);

export async function joinRoom(player, text) {
  if (player instanceof Desktop) {
    player.press("Right", "Return", "Tab");
    await until("the focus", () => showsFocus(player));
    player.xdotool("type", text);
    player.press("Return");
  } else {
    await player.choose("Play online");
    await player.page.getByRole("textbox", { name: "Code or link" }).fill(text);
    await player.press("Enter");
  }
}

/** A desktop's question has the focus on Decline, and Let in before it. Down makes the focus show. */
export async function letIn(desktop) {
  await desktop.titled("Is this your friend?");
  desktop.press("Down", "shift+Tab", "Return");
}

export async function arrange(cho, han) {
  for (const [player, side, button] of [[han, "Han", "Next"], [cho, "Cho", "Start"]]) {
    await player.titled(`${side}, choose`);
    if (player instanceof Desktop) player.confirm();
    else await player.choose(button);
  }
}

/** Plays these moves of the mate. Each player has their own side at the bottom. */
export async function play(cho, han, ...indices) {
  for (const index of indices) {
    const [mover, other] = index % 2 ? [han, cho] : [cho, han];
    await mover.titled("Your move");
    await mover.move(MATE[index], { flipped: mover === han });
    await other.titled(index === MATE.length - 1 ? "Cho wins" : "Your move");
  }
}

/** After the mate: agrees a rematch, and starts it with sides swapped. */
export async function rematch(cho, han) {
  for (const [player, button] of [[cho, "Rematch"], [han, "Accept"]]) {
    await player.titled(player === cho ? "Cho wins" : "Rematch?");
    if (player instanceof Desktop) player.press("Left", "Tab", "Return");
    else await player.choose(button);
  }
  await arrange(han, cho);
  await play(han, cho, 0, 1);
}

/** The text of the QR code on the player's screen, which is kept under that name. */
export function scan(player, name) {
  return until("the QR code", async () => {
    await player.keep(name);
    return spawnSync("zbarimg", ["--quiet", "--raw", "--nodbus", screenshotPath(name)], { encoding: "utf8" }).stdout.trim();
  });
}
