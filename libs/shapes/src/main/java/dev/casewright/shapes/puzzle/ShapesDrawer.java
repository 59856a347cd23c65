package dev.casewright.shapes.puzzle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Sha256;
import dev.casewright.kinds.Drawer;
import dev.casewright.shapes.puzzle.Selection.Quota;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rulebook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Draws a rule, and a minimal set of examples that no other rule of the catalogue fits. */
public final class ShapesDrawer implements Drawer {
    /** Raise it whenever a seed would give another record. */
    public static final int VERSION = 1;

    private static final Quota MANY_FIT = new Quota(Grade.ENOUGH_TO_COMPARE, Integer.MAX_VALUE, 2);
    private static final Quota TWO_FIT = new Quota(2, Grade.ENOUGH_TO_COMPARE - 1, 2);

    /** For a user's rule that allows no better, such as one that a single row fits. */
    private static final Quota ONE_OF_EACH = new Quota(1, Grade.ENOUGH_TO_COMPARE - 1, 1);

    private static final Quota MANY_FIT_ONE_FAILS = new Quota(Grade.ENOUGH_TO_COMPARE, Integer.MAX_VALUE, 1);

    @Override
    public String kind() {
        return ShapesRecord.KIND;
    }

    @Override
    public PuzzleRecord draw(JsonNode request, String seed, long candidate) {
        ShapesOptions options = ShapesOptions.read(Field.root(request));
        Rulebook rulebook = options.rulebook();
        // Random's algorithm is part of its specification, so a seed gives the same puzzle on every JDK.
        Random random = new Random(Sha256.number("puzzle\n" + candidate + "\n" + seed));
        List<NamedRule> choices = new ArrayList<>(options.choices());
        Collections.shuffle(choices, random);
        for (NamedRule rule : choices) {
            Selection selection = new Selection(rule, rulebook, random);
            for (Quota quota : quotas(rule, options.grade(), random)) {
                Optional<List<Example>> examples = selection.find(quota);
                if (examples.isPresent()) {
                    return record(new ShapesRecord(examples.get(), rule, rulebook), options, seed, candidate);
                }
            }
        }
        throw new BadInputException(
                options.rule() == null ? ShapesOptions.RULES : "rule",
                "no minimal set of examples, some that fit and some that don't, was found"
                        + (options.grade() == null ? "" : " at this grade"));
    }

    /** Best first. */
    private static List<Quota> quotas(NamedRule rule, @Nullable Grade grade, Random random) {
        if (grade == null) {
            return random.nextBoolean()
                    ? List.of(MANY_FIT, TWO_FIT, MANY_FIT_ONE_FAILS, ONE_OF_EACH)
                    : List.of(TWO_FIT, MANY_FIT, MANY_FIT_ONE_FAILS, ONE_OF_EACH);
        }
        return grade == Grade.of(rule, Grade.ENOUGH_TO_COMPARE)
                ? List.of(MANY_FIT, MANY_FIT_ONE_FAILS)
                : List.of(TWO_FIT, ONE_OF_EACH);
    }

    private static PuzzleRecord record(ShapesRecord puzzle, ShapesOptions options, String seed, long candidate) {
        Traits traits = Traits.of(puzzle);
        return new PuzzleRecord(
                PuzzleRecord.FORMAT,
                Digests.id(puzzle),
                ShapesRecord.KIND,
                seed,
                VERSION,
                candidate,
                options.toJson(),
                ShapesVocabulary.TAGGER.tags(traits),
                ShapesVocabulary.TAGGER.stats(traits),
                puzzle.puzzleJson(),
                null,
                null,
                puzzle.answerJson(),
                null);
    }
}
