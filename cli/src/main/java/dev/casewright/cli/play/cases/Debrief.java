package dev.casewright.cli.play.cases;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.cli.console.Text;
import dev.casewright.cli.play.Routines;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The last page: the answer, the proof beside the player's own marks, and the score. */
final class Debrief {
    private Debrief() {}

    static String of(JsonNode game) {
        JsonNode debrief = game.path("debrief");
        Stream<String> accounts = debrief.path("attempts")
                .valueStream()
                .filter(attempt -> attempt.has("account"))
                .map(attempt -> Text.wrap(attempt.path("account").asText()));
        return Stream.of(
                        Text.heading(headline(debrief.path("ending").asText())),
                        Text.wrap(debrief.path("denouement").asText()),
                        Text.table(List.of(
                                List.of("Culprit", debrief.path("culprit").asText()),
                                List.of("Motive", debrief.path("motive").asText()),
                                List.of("Evidence", listed(debrief.path("evidence"))))),
                        solution(game.at("/answer/solution")),
                        proof(debrief.path("proof")),
                        marks(debrief.path("path")),
                        accounts.collect(Collectors.joining("\n")),
                        Routines.score(game))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    private static String headline(String ending) {
        return switch (ending) {
            case "solved" -> "Case solved";
            case "out-of-attempts" -> "Case lost: no attempts are left";
            default -> "Case closed";
        };
    }

    private static String solution(JsonNode rows) {
        List<List<String>> table = new ArrayList<>();
        for (JsonNode row : rows) {
            List<String> names = row.valueStream().map(JsonNode::asText).toList();
            table.add(List.of(names.get(0), String.join(", ", names.subList(1, names.size()))));
        }
        return "The whole grid:\n" + Text.table(table);
    }

    private static String proof(JsonNode steps) {
        List<List<String>> table = new ArrayList<>();
        for (JsonNode step : steps) {
            table.add(List.of(
                    (step.path("found").asBoolean() ? "* " : "  ") + (table.size() + 1) + ".",
                    step.path("text").asText()));
        }
        return "One way to the culprit, with * where you had found the same:\n" + Text.table(table);
    }

    private static String marks(JsonNode claims) {
        List<String> wrong = claims.valueStream()
                .filter(claim -> !claim.path("correct").asBoolean())
                .map(claim -> name(claim.path("a")) + " " + claim.path("claim").asText() + " " + name(claim.path("b")))
                .toList();
        return claims.isEmpty()
                ? ""
                : Text.wrap("Your grid had " + Text.count(claims.size(), "mark")
                        + (wrong.isEmpty() ? ", none wrong." : ". Wrong: " + String.join("; ", wrong) + "."));
    }

    private static String name(JsonNode id) {
        return Piece.of(id.asText(), "").name();
    }

    private static String listed(JsonNode texts) {
        return texts.valueStream().map(JsonNode::asText).collect(Collectors.joining(", "));
    }
}
