package dev.casewright.cli.play.cases;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.cli.play.Words;
import dev.casewright.input.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * An accusation, with as much of the row as the player's words and grid give.
 *
 * @param row the accused first, then at most one item of each other category
 */
record Charge(List<Piece> row, List<Piece> evidence) {
    static Charge read(Words words, Desk desk) {
        List<Piece> suspects = desk.categories().get(0);
        List<Piece> row = new ArrayList<>(List.of(Piece.read(words, "suspect", suspects)));
        List<Piece> choices = Stream.concat(
                        desk.pieces(Piece.FILE).stream(),
                        desk.items().stream().filter(item -> !suspects.contains(item)))
                .toList();
        List<Piece> evidence = new ArrayList<>();
        for (Piece piece : words.isEmpty() ? List.<Piece>of() : Piece.readAll(words, "file or item", choices)) {
            if (piece.is(Piece.FILE)) {
                evidence.add(piece);
            } else if (lacks(row, piece)) {
                row.add(piece);
            } else {
                throw Words.slip("a suspect has only one " + piece.sort());
            }
        }
        fill(row, desk);
        return new Charge(row, evidence);
    }

    ObjectNode toJson() {
        ObjectNode json = Json.object().put("culprit", row.get(0).name());
        ObjectNode items = json.putObject("row");
        row.stream().skip(1).forEach(item -> items.put(item.sort(), item.name()));
        evidence.stream().map(Piece::name).forEach(json.putArray("evidence")::add);
        return json;
    }

    /** What is claimed comes first, then the item that marks the culprit, then what elimination leaves. */
    private static void fill(List<Piece> row, Desk desk) {
        Predicate<Piece> claimed =
                item -> row.stream().anyMatch(held -> desk.claim(held, item).equals(Desk.IS));
        Predicate<Piece> possible = item -> row.stream().noneMatch(held -> desk.rulesOut(held, item));
        List<Predicate<Piece>> tests = List.of(claimed, possible.and(desk.culpritItem()::equals), possible);
        for (int gaps = desk.categories().size() - row.size(); gaps > 0; gaps--) {
            tests.stream()
                    .flatMap(test -> desk.categories().stream()
                            .filter(category -> lacks(row, category.get(0)))
                            .map(category -> category.stream().filter(test).toList()))
                    .filter(passed -> passed.size() == 1)
                    .findFirst()
                    .ifPresent(row::addAll);
        }
    }

    private static boolean lacks(List<Piece> row, Piece item) {
        return row.stream().noneMatch(held -> held.is(item.sort()));
    }
}
