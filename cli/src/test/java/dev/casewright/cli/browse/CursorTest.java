package dev.casewright.cli.browse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.catalog.CollectionFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CursorTest {
    private static final String RECORD =
            "{'format':1,'id':'ID','kind':'toy','seed':'s','tags':[],'stats':{},'puzzle':{},'answer':{}}";

    @Test
    void itFollowsItsPuzzleAndNeverPassesAnotherOffAsIt(@TempDir Path folder) throws IOException {
        Path path = Files.write(
                folder.resolve("a.jsonl"),
                Stream.of("a", "b", "c")
                        .map(id -> RECORD.replace('\'', '"').replace("ID", id))
                        .toList());
        Cursor cursor = new Cursor(CollectionFile.open(path), new Screen(text -> {}, text -> {}));
        CollectionFile otherRun = CollectionFile.open(path);
        cursor.moveTo(1);

        otherRun.remove("a");
        assertThat(cursor.current().record().id()).isEqualTo("b");
        assertThat(cursor.position()).isZero();

        otherRun.remove("b");
        assertThatThrownBy(cursor::current).hasMessageContaining("no longer in");
        assertThat(cursor.moveTo(cursor.position()).orElseThrow().record().id()).isEqualTo("c");
    }
}
