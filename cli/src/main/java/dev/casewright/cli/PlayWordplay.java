package dev.casewright.cli;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.cli.play.Dialogue;
import dev.casewright.cli.play.Game;
import dev.casewright.cli.play.wordplay.WordplayDialogue;
import dev.casewright.input.Json;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.wordplay.puzzle.WordplayOptions;
import dev.casewright.wordplay.puzzle.WordplayRecord;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code play} for wordplay. */
public final class PlayWordplay implements Host {
    @Mixin
    WordplayFlags flags = new WordplayFlags();

    @Option(names = "--bot", paramLabel = "BOT", description = WordplayFlags.BOTS)
    @Nullable
    String bot;

    @Override
    public String kind() {
        return WordplayRecord.KIND;
    }

    /** The position that the services would choose from the seed's first game, and not merely its first. */
    @Override
    public PuzzleRecord draw(String seed, Terminal terminal) {
        WordplayOptions options = flags.options(Json.object().put("bot", bot));
        PuzzleRecord draft = Roles.load(Drawer.class).of(kind()).draw(options.toJson(flags.lexicon(terminal)), seed, 0);
        return Roles.load(Narrator.class).of(kind()).narrate(draft);
    }

    @Override
    public Dialogue dialogue(Game game) {
        return new WordplayDialogue(game);
    }
}
