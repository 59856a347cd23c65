package dev.casewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CasewrightTest {
    @Test
    void theHelpListsEveryCommand() {
        Run run = Run.of("--help");
        assertThat(run.status()).isZero();
        assertThat(run.out()).containsPattern("(?s)generate, puzzlegen +Draws.*solve +Checks.*up +Starts");
        assertThat(Run.of("generate case --help").out()).contains("--witnesses");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                     | Missing required subcommand
            generate                               | Missing required subcommand
            generate cse                           | did you mean "case"?
            solve                                  | FILE
            up --port 9                            | ./casewright up --port 9
            generate case --sise 4                 | did you mean "--size"?
            generate case --size four              | '--size': "four" is not a whole number
            generate case --size 99999999999       | is far out of range
            generate case --size 99                | --size:
            generate case --size 3 --grade hard    | --grade:
            generate case --grade medum            | --grade: no grade "medum"; did you mean "medium"?
            generate case --prefer not,eithr       | --prefer: no operator "eithr"
            generate case --theme nowhere          | --theme:
            generate case --files 9                | --files: a case of 4 suspects
            generate case --no-story --witnesses 1 | --witnesses: means nothing without a story
            generate case --count 0                | --count: must be from 1
            generate case --show answr             | --show: no part "answr"; did you mean "answer"?
            generate case --show cgp               | --show: cgp is for positions of a word game
            generate case --max 0                  | --max: must be from 1 to 1000000
            generate case -filtr x                 | did you mean "--filter"?
            generate case --filter tag = EASY      | goes in quotes
            puzzlegen case -filter clues>3         | --filter: column 1: no stat "clues"; did you mean "clue_count"?
            generate case --out -                  | --out: needs a file's name
            generate case --out .                  | it is a folder
            generate case --json --show answer     | --show: doesn't go with --json
            """)
    void wrongUsageNamesTheOptionAsTyped(String command, String message) {
        Run run = Run.of(command);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("casewright: ").contains(message).doesNotContain("Exception");
    }

    @Test
    void controlCharactersDoNotReachTheTerminal() {
        assertThat(Run.of("generate \u001b[2J").err()).contains("?[2J").doesNotContain("\u001b");
    }

    @ParameterizedTest
    @CsvSource({
        "Broken pipe,0,''",
        "No space left on device,2,casewright: can't write the output: No space left on device"
    })
    void aClosedPipeEndsARunQuietlyAndAFullDiskDoesNot(String cause, int status, String message) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(cause);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), failing, err);
        assertThat(Casewright.run(terminal, "generate", "case", "--json", "--count", "1000000000"))
                .isEqualTo(status);
        assertThat(err.toString(StandardCharsets.UTF_8).strip()).isEqualTo(message);
    }
}
