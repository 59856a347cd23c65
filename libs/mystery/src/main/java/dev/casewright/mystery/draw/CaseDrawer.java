package dev.casewright.mystery.draw;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Drawer;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.format.PuzzleWriter;
import dev.casewright.logic.generate.GeneratedPuzzle;
import dev.casewright.logic.generate.PuzzleGenerator;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.random.Dice;
import dev.casewright.mystery.casefile.CaseOptions;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws a case's clues and layout, under placeholder names. */
public final class CaseDrawer implements Drawer {
    private static final int MOST_DRAWS = 2_000;

    @Override
    public String kind() {
        return CaseRecord.KIND;
    }

    @Override
    public PuzzleRecord draw(JsonNode request, String seed, long candidate) {
        CaseOptions options = CaseOptions.read(Field.root(request));
        Dice dice = Dice.of(seed, candidate, "puzzle");
        for (int draw = 0; draw < MOST_DRAWS; draw++) {
            GeneratedPuzzle drawn = PuzzleGenerator.generate(options.spec(), dice);
            if (!options.spec().story()) {
                return record(drawn.puzzle(), drawn.solution(), null, options, seed, candidate);
            }
            Puzzle puzzle = options.spec().liar() ? Depositions.statementsLast(drawn.puzzle()) : drawn.puzzle();
            List<Stage> stages = options.staged()
                    ? Staging.plan(new GeneratedPuzzle(puzzle, drawn.solution()), options, dice)
                    : List.of();
            int openClues = puzzle.clues().size() - Stage.cluesOf(stages).size();
            if (stages.size() == options.stages()
                    && openClues + stages.size() >= Objects.requireNonNullElse(options.files(), 1)) {
                Puzzle arranged = options.staged() ? Staging.arranged(puzzle, stages, dice) : puzzle;
                Layout layout = LayoutDealer.deal(
                        arranged.clues().subList(0, openClues), stages, options, Dice.of(seed, candidate, "layout"));
                if (options.echoes()) {
                    layout = Echoes.dealt(layout, arranged.clues(), dice);
                }
                if (!options.echoes() || !layout.echoed().isEmpty()) {
                    return record(arranged, drawn.solution(), layout, options, seed, candidate);
                }
            }
        }
        if (options.echoes()) {
            throw new BadInputException(
                    "echoes", "no case with these options has room for an echo; ask for more suspects or categories");
        }
        throw options.files() == null
                ? new BadInputException("staged", "no case with these options could be staged; ask for more categories")
                : new BadInputException(
                        "files",
                        "cases with these options have too few clues for " + options.files() + " files; ask for fewer");
    }

    private static PuzzleRecord record(
            Puzzle puzzle,
            Solution solution,
            @Nullable Layout layout,
            CaseOptions options,
            String seed,
            long candidate) {
        String motive = puzzle.nameOf(CaseRecord.culpritRow(puzzle, solution).get(CaseRecord.SECRETS));
        Traits traits = new Traits(puzzle, solution, layout, options.spec().liar(), Budget.UNLIMITED);
        return new PuzzleRecord(
                PuzzleRecord.FORMAT,
                LogicDigest.of(puzzle),
                CaseRecord.KIND,
                seed,
                PuzzleGenerator.VERSION,
                candidate,
                options.toJson(),
                CaseVocabulary.TAGGER.tags(traits),
                CaseVocabulary.TAGGER.stats(traits),
                PuzzleWriter.puzzle(puzzle),
                layout == null ? null : (ObjectNode) Json.tree(layout),
                null,
                CaseRecord.answer(puzzle, solution, options.spec().grade(), motive),
                null);
    }
}
