package dev.casewright.cli.browse;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

class CompletionsTest {
    @Test
    void tabOffersWhatTheCommandTakes(@TempDir Path home) throws IOException {
        Files.createDirectory(home.resolve("old"));
        Files.createFile(home.resolve("a.jsonl"));
        Files.createFile(home.resolve(".hidden"));
        CommandSpec source = CommandSpec.create()
                .addOption(OptionSpec.builder("--out")
                        .paramLabel("FILE")
                        .type(String.class)
                        .build());
        Completions tab = new Completions(
                new Help(new Pages().curators()),
                new Places(Map.of("HOME", home.toString())),
                Map.of("toy", new CommandLine(source)));

        assertThat(tab.after(List.of("puzzle"), "")).contains("open", "unkeep");
        assertThat(tab.after(List.of("keep"), "~/")).containsExactly("~/a.jsonl", "~/old/");
        assertThat(tab.after(List.of("keep", "a.jsonl"), "")).isEmpty();
        assertThat(tab.after(List.of("help"), "")).contains("filter", "NO_GUESSING", "clue_count");
        assertThat(tab.after(List.of("puzzlegen"), "")).containsExactly("toy");
        assertThat(tab.after(List.of("puzzlegen", "toy"), "")).containsExactly("--out");
        assertThat(tab.after(List.of("puzzlegen", "toy", "--out"), "~/")).contains("~/a.jsonl");
    }
}
