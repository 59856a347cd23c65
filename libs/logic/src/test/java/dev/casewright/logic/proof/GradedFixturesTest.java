package dev.casewright.logic.proof;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.format.PuzzleReader;
import dev.casewright.logic.format.PuzzleWriter;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class GradedFixturesTest {
    static Stream<Arguments> fixtures() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("src/test/resources/graded.jsonl"));
        return IntStream.range(0, lines.size()).mapToObj(i -> Arguments.of(i + 1, Json.parse(lines.get(i))));
    }

    @ParameterizedTest(name = "line {0}")
    @MethodSource("fixtures")
    void getsItsRecordedSolutionAndGrade(int line, JsonNode fixture) {
        Puzzle puzzle = PuzzleReader.puzzle(fixture.get("puzzle"));

        JsonNode report = Report.of(puzzle, false, Budget.UNLIMITED).json();

        fixture.get("expect")
                .properties()
                .forEach(expected -> assertThat(report.get(expected.getKey())).isEqualTo(expected.getValue()));
        assertThat(Prover.prove(puzzle, Budget.UNLIMITED).grade().label())
                .isEqualTo(fixture.at("/expect/grade").asText());
        assertThat(PuzzleWriter.puzzle(puzzle)).isEqualTo(fixture.get("puzzle"));
    }
}
