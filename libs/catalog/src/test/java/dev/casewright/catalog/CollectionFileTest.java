package dev.casewright.catalog;

import static dev.casewright.catalog.SampleLines.line;
import static dev.casewright.catalog.SampleLines.text;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CollectionFileTest {
    private static final String TORN_AT_A_BRACE =
            text("torn").substring(0, text("torn").indexOf('}') + 1);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void removingAPuzzleLeavesEveryOtherByte(String end) throws IOException {
        String damagedCopy = text("b").replace("[]", "[");
        Path path =
                write(String.join(end, "\uFEFF" + text("a"), text("b"), "", damagedCopy, text("b"), TORN_AT_A_BRACE));
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-rw-r--"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), path);

        assertThat(CollectionFile.open(link).remove("b")).isEqualTo(2);

        assertThat(Files.readString(path))
                .isEqualTo(String.join(end, "\uFEFF" + text("a"), "", damagedCopy, TORN_AT_A_BRACE));
        assertThat(link).isSymbolicLink();
        assertThat(Files.getPosixFilePermissions(path)).isEqualTo(PosixFilePermissions.fromString("rw-rw-r--"));
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    void addingKeepsTheLineAsWrittenAndOnlyOnceEvenAfterATornOne() throws IOException {
        Path path = write(text("a") + "\n" + TORN_AT_A_BRACE);
        CollectionFile one = CollectionFile.open(path);
        CollectionFile other = CollectionFile.open(path);

        assertThat(List.of(one.add(line("a")), one.add(line("torn")), other.add(line("torn"))))
                .containsExactly(false, true, false);

        assertThat(Files.readAllLines(path)).containsExactly(text("a"), TORN_AT_A_BRACE, text("torn"));
    }

    @Test
    void aRefreshFollowsGrowthAndEditsInPlace() throws IOException {
        Path path = write("junk\n" + text("a") + "\n" + text("b").substring(0, 30));
        CollectionFile file = CollectionFile.open(path);
        assertThat(file.firstDamage()).extracting(Records.Damage::line).containsExactly(1L, 3L);

        Files.writeString(path, text("b").substring(30) + "\n" + text("c") + "\n", APPEND);
        file.refresh();
        assertThat(file.ids()).containsExactly("a", "b", "c");
        assertThat(file.damaged()).isEqualTo(1);
        assertThat(file.read(2).orElseThrow().number()).isEqualTo(4);

        write(String.join("\n", text("longer"), text("c"), text("d"), text("e")));
        assertThat(file.read(0)).isEmpty();
        file.refresh();
        assertThat(file.ids()).containsExactly("longer", "c", "d", "e");
        assertThat(file.firstDamage()).isEmpty();
    }

    @Test
    void skimmingFindsBrokenEndsAtOnceAndTheRestWhenItIsRead() throws IOException {
        Path path = write(String.join(
                "\r\n",
                text("a"),
                text("cut").substring(0, 50),
                text("b").replace("[]", "["),
                text("c").replace("[]", "7"),
                "{\"answer\": {\"id\": \"inner\"}, " + text("d").substring(1).replace("\"answer\":{},", ""),
                TORN_AT_A_BRACE,
                ""));
        CollectionFile file = new CollectionFile(path, 0);
        file.refresh();
        assertThat(file.isSkimmed()).isTrue();
        assertThat(file.ids()).containsExactly("a", "b", "c", "d");
        assertThat(file.firstDamage()).extracting(Records.Damage::line).containsExactly(2L, 6L);

        assertThat(file.read(1)).isEmpty();
        file.refresh();
        assertThat(file.ids()).containsExactly("a", "c", "d");

        List<Long> damaged = new ArrayList<>();
        file.check(damage -> damaged.add(damage.line()));
        assertThat(damaged).containsExactly(2L, 3L, 4L, 6L);

        file.remove("a");
        file.refresh();
        assertThat(file.ids()).containsExactly("d");
    }

    @Test
    void aDamagedCopyInASkimmedFileDoesNotCountAsKept() throws IOException {
        Path path = write(text("a").replace("[]", "[") + "\n" + text("b") + "\n");

        assertThat(new CollectionFile(path, 0).add(line("a"))).isTrue();
    }

    @Test
    void aBadPathIsNamedWithItsCause() {
        Path missing = folder.resolve("none/a.jsonl");

        assertThatThrownBy(() -> CollectionFile.open(missing))
                .hasMessage("can't read " + missing + ": there is no such file");
        assertThatThrownBy(() -> CollectionFile.appendTo(missing))
                .hasMessage("can't write " + missing + ": there is no such folder");
        assertThatThrownBy(() -> CollectionFile.appendTo(folder)).hasMessageEndingWith("it is a folder");
    }

    private Path write(String content) throws IOException {
        return Files.writeString(folder.resolve("a.jsonl"), content);
    }
}
