package dev.casewright.story.print;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Names;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.text.ClueText;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.Story;
import dev.casewright.story.Cases;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CasePrinterTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'categories': 2}",
                "{'staged': true, 'size': 8, 'categories': 4, 'attrs': ['register', 'bearing']}",
                "{'size': 8, 'categories': 5, 'attrs': ['register', 'bearing'], 'files': 16, 'witnesses': 6}"
            })
    void thePageHoldsTheWholeCaseInEightyColumns(String options) {
        PuzzleRecord record = Cases.told(options, 0);
        CaseRecord told = CaseRecord.of(record);
        String page = Cases.PRINTER.question(record);
        String flowed = Names.tidy(page);
        assertThat(page.lines()).allSatisfy(line -> assertThat(line).hasSizeLessThanOrEqualTo(80));
        assertThat(flowed)
                .contains(told.story().question())
                .doesNotContain("{", record.answer().get("motive").asText());
        told.puzzle().categories().forEach(category -> assertThat(flowed).contains(category.items()));
        told.story().glossary().forEach(term -> assertThat(flowed).contains(term.meaning()));
        for (Story.CaseFile file : told.story().files()) {
            file.clues()
                    .forEach(span -> assertThat(flowed)
                            .contains("[" + span.id().substring(1) + "] "
                                    + file.text().substring(span.start(), span.end())));
        }
    }

    @Test
    void onPaperOnlyASuspectsOwnSecretLeadsToAnEnvelopeAndItHoldsTheirFile() {
        PuzzleRecord record = Cases.told("{'staged': true, 'size': 5}", 0);
        CaseRecord told = CaseRecord.of(record);
        Puzzle puzzle = told.puzzle();
        String[] parts = Names.tidy(Cases.PRINTER.question(record)).split("Envelope (?=\\d)", -1);
        assertThat(parts).hasSize(1 + puzzle.size());
        for (Item suspect : puzzle.itemsOf(CaseRecord.SUSPECTS)) {
            String index = parts[0].substring(parts[0].lastIndexOf(puzzle.nameOf(suspect) + ": "));
            for (Item secret : puzzle.itemsOf(CaseRecord.SECRETS)) {
                String number = index.split(puzzle.nameOf(secret) + "=", -1)[1].split("\\D", -1)[0];
                List<String> found = Stream.of(parts)
                        .filter(part -> part.startsWith(number + " "))
                        .toList();
                if (!secret.equals(told.solution().partnerOf(suspect, CaseRecord.SECRETS))) {
                    assertThat(found).isEmpty();
                    continue;
                }
                assertThat(found)
                        .singleElement()
                        .asString()
                        .contains(told.scenes().reactionOf(suspect).confession());
                for (Layout.Entry file : told.layout().files()) {
                    String clue = "[" + (file.clues().get(0) + 1) + "] ";
                    assertThat(parts[0].contains(clue)).isEqualTo(file.stage() == 0);
                    assertThat(found.get(0).contains(clue))
                            .isEqualTo(file.stage() > 0 && file.author().index() == suspect.index());
                }
            }
        }
    }

    @Test
    void aBarePuzzleIsPrintedWithItsAttributesAndNumberedClues() {
        PuzzleRecord record = Cases.told("{'story': false, 'categories': 7}", 0);
        Puzzle puzzle = CaseRecord.of(record).puzzle();
        String flowed = Names.tidy(Cases.PRINTER.question(record));
        Category secrets = puzzle.categories().get(CaseRecord.SECRETS);
        assertThat(flowed)
                .contains(secrets.items().get(0) + " "
                        + secrets.attributes().get("register").get(0));
        for (int i = 0; i < puzzle.clues().size(); i++) {
            assertThat(flowed)
                    .contains("[" + (i + 1) + "] "
                            + ClueText.of(puzzle, puzzle.clues().get(i)));
        }
    }

    @Test
    void theAnswerIsATableUnderTheCulpritAndMotive() {
        PuzzleRecord record = Cases.told("{}", 0);
        JsonNode answer = record.answer();
        String flowed = Names.tidy(Cases.PRINTER.answer(record));
        assertThat(flowed)
                .contains(
                        "Culprit: " + answer.get("culprit").asText(),
                        answer.get("motive").asText(),
                        Names.tidy(answer.at("/scenes/denouement").asText()),
                        "SUSPECT SECRET PLACE");
        answer.get("solution")
                .forEach(row -> assertThat(flowed)
                        .contains(row.get("suspect").asText() + " "
                                + row.get("secret").asText() + " "
                                + row.get("place").asText()));
    }
}
