package dev.casewright.logic.generate;

import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.puzzle.Statement;
import dev.casewright.logic.random.Dice;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Draws the suspects' sworn statements for a case with a liar. */
final class Testimony {
    private Testimony() {}

    /** One for each suspect, about the categories in scope. Each form is as likely from the culprit as from anyone. */
    static List<DraftClue> draw(Workshop shop, int scope, Item sign) {
        Solution solution = shop.solution();
        Dice dice = shop.dice();
        List<Integer> categories = IntStream.range(0, shop.spec().categories())
                .filter(category -> (scope >> category & 1) != 0)
                .boxed()
                .toList();
        List<DraftClue> statements = new ArrayList<>();
        Set<Mark> cells = new HashSet<>();
        for (Item speaker : shop.cast().itemsOf(Cast.SUSPECT)) {
            boolean lies = solution.rowOf(speaker) == solution.rowOf(sign);
            boolean affirms = lies ? shop.liarAffirms() : dice.flip();
            Mark claim;
            do {
                List<Integer> two = dice.shuffled(categories);
                Item a = new Item(two.get(0), dice.below(solution.size()));
                int row = affirms != lies
                        ? solution.rowOf(a)
                        : (solution.rowOf(a) + 1 + dice.below(solution.size() - 1)) % solution.size();
                claim = new Mark(a, solution.itemIn(row, two.get(1)), affirms);
                // A plea of one's own innocence or guilt would be true, or false, by its form alone.
            } while ((claim.a().equals(speaker) && claim.b().equals(sign)) || (!cells.add(claim) && dice.below(8) > 0));
            Clue clue = new Statement(speaker, claim.asClue()).asClue(sign);
            statements.add(new DraftClue(
                    clue, shop.compiler().compile(clue), lies ? DraftClue.Standing.LIE : DraftClue.Standing.TRUTH));
        }
        return statements;
    }
}
