package dev.casewright.cli;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.cli.play.Dialogue;
import dev.casewright.cli.play.Game;
import dev.casewright.cli.play.shapes.ShapesDialogue;
import dev.casewright.input.BadInputException;
import dev.casewright.kinds.Studio;
import dev.casewright.shapes.puzzle.ShapesRecord;
import picocli.CommandLine.Mixin;

/** {@code play} for shapes. */
public final class PlayShapes implements Host {
    @Mixin
    ShapesFlags flags = new ShapesFlags();

    @Override
    public String kind() {
        return ShapesRecord.KIND;
    }

    @Override
    public PuzzleRecord draw(String seed, Terminal terminal) {
        if (Source.STANDARD_INPUT.equals(flags.rules)) {
            throw new BadInputException(
                    "--rules", "commands come from standard input, so the rules have to be in a file");
        }
        try {
            return new Press(kind(), flags.options(terminal).toJson(), seed, Studio.BARE).first();
        } catch (BadInputException e) {
            throw ShapesFlags.asTyped(e);
        }
    }

    @Override
    public Dialogue dialogue(Game game) {
        return new ShapesDialogue(game);
    }
}
