package dev.casewright.story.hint;

import dev.casewright.logic.proof.Step;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Statement;
import dev.casewright.story.wording.ClueWriter;
import dev.casewright.story.wording.Lexicon;
import java.util.List;
import java.util.Objects;

/** Reasons from a sworn statement as a player does, by its speaker's guilt or innocence. */
final class Testimony {
    private final String speaker;
    private final String claim;
    private final String denial;
    private final Mark guilt;

    private Testimony(Lexicon lexicon, Statement statement) {
        speaker = lexicon.who(statement.speaker());
        Mark cell = ClueWriter.cellOf(statement);
        claim = lexicon.clause(cell);
        denial = lexicon.clause(cell.opposite());
        guilt = new Mark(statement.speaker(), culpritItem(lexicon), true);
    }

    static List<Testimony> usedBy(Step step, Lexicon lexicon) {
        return step.clues().stream()
                .flatMap(clue -> lexicon.statementAt(clue).stream())
                .map(statement -> new Testimony(lexicon, statement))
                .toList();
    }

    static String whoTheKillerIs(Lexicon lexicon) {
        return "The killer is whoever " + lexicon.does(culpritItem(lexicon)) + ".";
    }

    String bothWays() {
        return "If " + speaker + " is innocent, it is true that " + claim + "; if " + speaker
                + " is the killer, it is false.";
    }

    /** Why a step whose only clue is this statement follows. */
    String reason(Step step) {
        if (step.concludes().equals(List.of(guilt))) {
            return "An innocent " + speaker + " would have sworn to something false";
        } else if (step.concludes().equals(List.of(guilt.opposite()))) {
            return "A guilty " + speaker + " would have sworn to something true";
        } else if (step.given().contains(guilt)) {
            return speaker + " is the killer and lied";
        } else if (step.given().stream().anyMatch(this::clears)) {
            return speaker + " is innocent and told the truth";
        }
        return "Either " + speaker + " is innocent and " + claim + ", or " + speaker + " is the killer and " + denial
                + ". What is impossible both ways is ruled out";
    }

    /** Whether a mark other than the speaker's guilt shows their innocence: by denying it, or by sharing its line. */
    private boolean clears(Mark mark) {
        boolean sameBlock = mark.a().category() == guilt.a().category()
                && mark.b().category() == guilt.b().category();
        return mark.equals(guilt.opposite())
                || (mark.together()
                        && sameBlock
                        && (mark.a().equals(guilt.a()) || mark.b().equals(guilt.b())));
    }

    private static Item culpritItem(Lexicon lexicon) {
        return Objects.requireNonNull(lexicon.puzzle().culprit(), "a case has a culprit item");
    }
}
