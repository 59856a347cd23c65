package dev.casewright.mystery.confront;

import dev.casewright.input.Field;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.text.ClueText;
import dev.casewright.mystery.board.Nodes;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Scenes;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.StringSubstitutor;

/** A secret put to a suspect. */
public record Confrontation(Item suspect, Item secret, Stance stance) {

    public static Confrontation read(Field request, Nodes nodes) {
        request.allowOnly(List.of("suspect", "secret", "stance"));
        return new Confrontation(
                nodes.item(CaseRecord.SUSPECTS, request.get("suspect")),
                nodes.item(CaseRecord.SECRETS, request.get("secret")),
                request.get("stance").choice("stance", List.of(Stance.values()), Stance::label));
    }

    public boolean succeedsIn(Puzzle puzzle, Solution solution) {
        return secret.equals(trueSecret(solution)) && stance == Stance.forSecret(puzzle, secret);
    }

    public Affinity affinity(Puzzle puzzle, Solution solution) {
        return Affinity.between(puzzle, secret, trueSecret(solution));
    }

    /** How near a wrong one came, for the debrief. */
    public String account(Puzzle puzzle, Solution solution, Scenes scenes) {
        Item truth = trueSecret(solution);
        Affinity affinity = affinity(puzzle, solution);
        String line = secret.equals(truth)
                ? scenes.wrongStance()
                : affinity.isNearMiss() ? scenes.nearMiss() : scenes.wideMiss();
        Map<String, String> words = Map.of(
                "suspect", puzzle.nameOf(suspect),
                "guess", puzzle.nameOf(secret),
                "secret", puzzle.nameOf(truth),
                "shared", listed(affinity.shared(), scenes),
                "different", listed(affinity.different(), scenes),
                "stance", Stance.forSecret(puzzle, truth).label());
        return new StringSubstitutor(words, "{", "}")
                .setDisableSubstitutionInValues(true)
                .replace(line);
    }

    private Item trueSecret(Solution solution) {
        return solution.partnerOf(suspect, CaseRecord.SECRETS);
    }

    private static String listed(List<String> axes, Scenes scenes) {
        return ClueText.join(
                axes.stream()
                        .map(axis -> scenes.axes().getOrDefault(axis, axis))
                        .toList(),
                "and");
    }
}
