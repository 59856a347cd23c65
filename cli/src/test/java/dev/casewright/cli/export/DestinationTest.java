package dev.casewright.cli.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.catalog.PuzzleRecord;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DestinationTest {
    @TempDir
    Path folder;

    @Test
    void aWriteThatFailsPartWayLeavesTheEarlierFileAndNoOther() throws IOException {
        Path earlier = Files.writeString(folder.resolve("a.pdf"), "earlier");
        Edition failing = new Edition() {
            @Override
            public Runnable prepare(PuzzleRecord record, String place) {
                throw new UnsupportedOperationException();
            }

            @Override
            public String write(OutputStream out) throws IOException {
                out.write(new byte[100_000]);
                throw new IOException("No space left on device");
            }
        };
        assertThatThrownBy(() -> Destination.of(null, earlier, false).write(failing))
                .hasMessage("can't write " + earlier + ": No space left on device");
        assertThat(earlier).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("a.pdf");
    }

    @Test
    void aLinkIsFollowedAndItsFileKeepsItsPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "earlier");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), file);

        Destination.of(null, link, true).write(new Spreadsheet());

        assertThat(link).isSymbolicLink();
        assertThat(Files.readString(file)).contains("\"id\",\"kind\"");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
    }
}
