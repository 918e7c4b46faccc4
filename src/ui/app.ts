import type { Seed } from "../core/seed.ts";
import { logCrash } from "../store/crash-log.ts";
import { Saves } from "../store/saves.ts";
import { Sitting } from "./alone/sitting.ts";
import { Characters } from "./characters.ts";
import { beyondTitle } from "./on-demand.ts";
import { Preferences } from "./preferences.ts";
import { type App, type Host, runInTerminal } from "./run.ts";
import { TitleScene } from "./scenes/title/title.ts";
import { Stage } from "./stage.ts";

/**
 * Plays the game from its title and gives the exit code. With a seed, it begins by making a
 * character in that universe.
 */
export function play({ seed }: { seed?: Seed | undefined }): Promise<number> {
  return runInTerminal((host) => start(host, seed));
}

/** Plays a game that has no character. `begin` puts its first scene on the stage. */
export function playAlone(begin: (sitting: Sitting) => void): Promise<number> {
  return runInTerminal((host) => {
    const preferences = new Preferences();
    const stage = stageWith(preferences);
    const sitting = new Sitting(stage, host);
    const [problem] = preferences.problems;
    if (problem) stage.warn(problem);
    begin(sitting);
    return appOf(stage, () => sitting.save());
  });
}

function stageWith(preferences: Preferences): Stage {
  const stage = new Stage(preferences.settings);
  stage.onShowSettings(() => {
    const { SettingsScene } = beyondTitle.settings();
    stage.push(new SettingsScene(stage, preferences));
  });
  return stage;
}

function start(host: Host, seed: Seed | undefined): App {
  const preferences = new Preferences();
  const stage = stageWith(preferences);
  const sitting = new Sitting(stage, host);
  const characters = new Characters(new Saves(), (warning) => sitting.warn(warning));
  const showGames = () =>
    stage.load(async () => (await import("./alone/games.ts")).showGames(sitting));
  const title = new TitleScene(stage, characters, host, preferences, showGames);
  stage.push(title);
  if (seed !== undefined) title.makeCharacter({ seed });
  stage.onChange(() => characters.saveSoon());

  const save = () => {
    const loss = stage.wasCutShort ? characters.forsake() : undefined;
    characters.save();
    return [loss, characters.failure, sitting.save()].filter(Boolean).join(" ") || undefined;
  };
  return appOf(stage, save);
}

/** Quitting asks first if something can't be saved, since it is kept only while Orrery runs. */
function appOf(stage: Stage, save: App["save"]): App {
  stage.guardQuit((proceed) => {
    const failure = save();
    if (!failure) return proceed();
    const question = {
      title: "Quit without saving?",
      text: [failure, "If you quit now, whatever could not be saved is lost."],
      no: "No, stay while I mend it",
      yes: "Yes, quit and lose it",
    };
    beyondTitle.confirm().askToConfirm(stage, question, proceed);
  });
  return { stage, save, reportCrash: logCrash };
}
