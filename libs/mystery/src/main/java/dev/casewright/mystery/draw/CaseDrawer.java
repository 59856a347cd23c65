package dev.casewright.mystery.draw;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Drawer;
import dev.casewright.logic.format.PuzzleWriter;
import dev.casewright.logic.generate.GeneratedPuzzle;
import dev.casewright.logic.generate.PuzzleGenerator;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.random.Dice;
import dev.casewright.mystery.casefile.CaseOptions;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import java.util.Objects;

/** Draws a case's clues and layout, under placeholder names. */
public final class CaseDrawer implements Drawer {
    private static final int MOST_DRAWS = 500;

    @Override
    public String kind() {
        return CaseRecord.KIND;
    }

    @Override
    public PuzzleRecord draw(JsonNode request, String seed, long candidate) {
        CaseOptions options = CaseOptions.read(Field.root(request));
        GeneratedPuzzle drawn = withAClueForEachFile(options, Dice.of(seed, candidate, "puzzle"));
        Puzzle puzzle = drawn.puzzle();
        Grade grade = options.spec().grade();
        Layout layout = options.spec().story()
                ? LayoutDealer.deal(puzzle.clues(), options, Dice.of(seed, candidate, "layout"))
                : null;
        String motive =
                puzzle.nameOf(CaseRecord.culpritRow(puzzle, drawn.solution()).get(CaseRecord.SECRETS));
        return new PuzzleRecord(
                PuzzleRecord.FORMAT,
                LogicDigest.of(puzzle),
                CaseRecord.KIND,
                seed,
                PuzzleGenerator.VERSION,
                candidate,
                options.toJson(),
                Traits.tags(puzzle, options.spec()),
                Traits.stats(puzzle, layout),
                PuzzleWriter.puzzle(puzzle),
                layout == null ? null : (ObjectNode) Json.tree(layout),
                null,
                CaseRecord.answer(puzzle, drawn.solution(), grade, motive));
    }

    private static GeneratedPuzzle withAClueForEachFile(CaseOptions options, Dice dice) {
        int files = Objects.requireNonNullElse(options.files(), 1);
        for (int draw = 0; draw < MOST_DRAWS; draw++) {
            GeneratedPuzzle drawn = PuzzleGenerator.generate(options.spec(), dice);
            if (drawn.puzzle().clues().size() < files) {
                continue;
            }
            if (!options.spec().liar() || !options.spec().story()) {
                return drawn;
            }
            return new GeneratedPuzzle(Depositions.statementsLast(drawn.puzzle()), drawn.solution());
        }
        throw new BadInputException(
                "files", "cases with these options have too few clues for " + files + " files; ask for fewer");
    }
}
