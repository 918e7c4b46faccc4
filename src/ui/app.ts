import type { Seed } from "../core/seed.ts";
import { logCrash } from "../store/crash-log.ts";
import { Saves } from "../store/saves.ts";
import { Characters } from "./characters.ts";
import { Preferences } from "./preferences.ts";
import { type App, type Host, runInTerminal } from "./run.ts";
import type { Navigator } from "./scene.ts";
import { SettingsScene } from "./scenes/settings/scene.ts";
import { TitleScene } from "./scenes/title/title.ts";
import { Stage } from "./stage.ts";

/**
 * Plays the game from its title and gives the exit code. With a seed, it begins by making a
 * character in that universe.
 */
export function play({ seed }: { seed?: Seed | undefined }): Promise<number> {
  return runInTerminal((host) => start(host, seed));
}

/** Plays a game that has no character and no save. `begin` puts its first scene on the stage. */
export function playAlone(begin: (navigator: Navigator) => void): Promise<number> {
  return runInTerminal(() => {
    const stage = stageWith(new Preferences());
    begin(stage);
    return { stage, save: () => undefined, reportCrash: logCrash };
  });
}

function stageWith(preferences: Preferences): Stage {
  const stage = new Stage(preferences.settings);
  stage.onShowSettings(() => stage.push(new SettingsScene(stage, preferences)));
  return stage;
}

function start(host: Host, seed: Seed | undefined): App {
  const preferences = new Preferences();
  const stage = stageWith(preferences);
  const characters = new Characters(new Saves(), (warning) => {
    stage.warn(warning);
    host.redraw();
  });
  const title = new TitleScene(stage, characters, host, preferences);
  stage.push(title);
  if (seed !== undefined) title.makeCharacter({ seed });
  stage.onChange(() => characters.save());

  const save = () => {
    characters.save();
    return characters.failure;
  };
  return { stage, save, reportCrash: logCrash };
}
