package dev.casewright.logic.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.input.YamlText;
import dev.casewright.logic.generate.PuzzleGenerator;
import dev.casewright.logic.generate.PuzzleSpec;
import dev.casewright.logic.oracle.RandomPuzzles;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.random.Dice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleSchemaTest {
    private static JsonSchema schema;
    private static String example;

    @BeforeAll
    static void load() throws IOException {
        schema = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                .getSchema(Files.readString(Path.of("../../docs/puzzle.schema.json")));
        example = Files.readString(Path.of("../../examples/night-train.yaml"));
    }

    @Test
    void acceptsTheFixturesAndTheExample() throws IOException {
        for (String line : Files.readAllLines(Path.of("src/test/resources/graded.jsonl"))) {
            assertBothAccept(Json.parse(line).get("puzzle"));
        }
        assertBothAccept(YamlText.parse("$schema: puzzle.schema.json\n" + example));
    }

    @Test
    void acceptsGeneratedPuzzlesAndEveryOperator() {
        for (int seed = 0; seed < 20; seed++) {
            PuzzleSpec spec = PuzzleSpec.of(4 + seed % 3, 2 + seed % 4, Grade.MEDIUM);
            assertBothAccept(PuzzleWriter.puzzle(PuzzleGenerator.generate(spec, Dice.of("schema", seed, "puzzle"))
                    .puzzle()));
            RandomPuzzles random = new RandomPuzzles(seed, 4, 3);
            Puzzle odd = random.grid()
                    .withClues(Arrays.stream(Op.values())
                            .map(op -> random.clue(op, 2))
                            .toList());
            assertBothAccept(PuzzleWriter.puzzle(odd));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            clues:                   | hints:
            categories:              | kinds:
            Okafor, Lindqvist,       | Moreau, Lindqvist,
            [hatbox, trunk, satchel] | [hatbox]
            [red, black, black]      | red
            [75, 160, 245]           | [75, 160, late]
            [75, 160, 245]           | [75, 160, 1000000001]
            name: time               | name: 'a:b'
            name: time               | name: ' '
            values:                  | worth:
            op: has                  | op: owns
            op: before               | op: offset
            op: offset               | op: before
            op: exactlyOne           | op: ifThen
            by: 85                   | by: soon
            attr: luggage.colour     | attr: colour
            a: luggage:trunk         | a: trunk
            {op: is, a               | {a
            {op: is, a               | {op: is, c: 1, a
            culprit: luggage:satchel | culprit: [satchel]
            """)
    void refusesWhatTheReaderRefuses(String good, String bad) {
        JsonNode puzzle = YamlText.parse(example.replace(good, bad));
        assertThat(schema.validate(puzzle)).isNotEmpty();
        assertThatThrownBy(() -> PuzzleReader.puzzle(puzzle)).isInstanceOf(BadInputException.class);
    }

    private static void assertBothAccept(JsonNode puzzle) {
        assertThat(schema.validate(puzzle)).isEmpty();
        assertThat(PuzzleReader.puzzle(puzzle).clues())
                .hasSize(puzzle.get("clues").size());
    }
}
