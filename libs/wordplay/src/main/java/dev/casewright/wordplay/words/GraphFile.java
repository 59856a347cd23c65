package dev.casewright.wordplay.words;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import java.util.zip.CRC32;

/** A compiled graph as bytes: a header, the arcs, and a checksum of both. */
public final class GraphFile {
    public static final String SUFFIX = ".graph";

    /** "CWG" and the format's version. */
    private static final int MAGIC = 0x43574701;

    private static final int HEADER = 4 * Integer.BYTES + Digests.LENGTH;

    private GraphFile() {}

    public static byte[] bytes(WordGraph graph) {
        int[] arcs = graph.arcs();
        ByteBuffer bytes = ByteBuffer.allocate(HEADER + (arcs.length + 1) * Integer.BYTES)
                .putInt(MAGIC)
                .putInt(arcs.length)
                .putInt(graph.root())
                .putInt(graph.size())
                .put(graph.digest().getBytes(StandardCharsets.US_ASCII));
        bytes.asIntBuffer().put(arcs);
        int end = bytes.capacity() - Integer.BYTES;
        CRC32 checksum = new CRC32();
        checksum.update(bytes.array(), 0, end);
        return bytes.putInt(end, (int) checksum.getValue()).array();
    }

    public static WordGraph read(InputStream in) throws IOException {
        byte[] start = in.readNBytes(HEADER);
        ByteBuffer header = ByteBuffer.wrap(start);
        if (start.length < HEADER || header.getInt() != MAGIC) {
            throw new IOException("it is not a word graph of this version");
        }
        int count = header.getInt();
        if (count < 1 || count > WordGraph.TARGET) {
            throw damaged();
        }
        byte[] body = new byte[(count + 1) * Integer.BYTES];
        if (in.readNBytes(body, 0, body.length) < body.length) {
            throw damaged();
        }
        CRC32 checksum = new CRC32();
        checksum.update(start);
        checksum.update(body, 0, count * Integer.BYTES);
        if (ByteBuffer.wrap(body).getInt(count * Integer.BYTES) != (int) checksum.getValue()) {
            throw damaged();
        }
        int[] arcs = new int[count];
        ByteBuffer.wrap(body).asIntBuffer().get(arcs);
        String digest = new String(start, HEADER - Digests.LENGTH, Digests.LENGTH, StandardCharsets.US_ASCII);
        return new WordGraph(arcs, header.getInt(), header.getInt(), digest);
    }

    /** Another process sees the old file or the new one, never a part. */
    public static void replace(Path file, byte[] bytes) throws IOException {
        Path draft = file.resolveSibling("." + UUID.randomUUID() + ".part");
        try {
            Files.write(draft, bytes);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static IOException damaged() {
        return new IOException("the word graph is damaged");
    }
}
