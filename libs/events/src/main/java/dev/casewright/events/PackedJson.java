package dev.casewright.events;

import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * A JSON object that might not fit in a record as it stands, such as a long proof.
 *
 * @param gzip its UTF-8 text, compressed, in Base64
 */
public record PackedJson(String gzip) {
    /** Leaves room in a record for the headers and the event's other fields. */
    private static final int MOST_CHARACTERS = Topic.MAX_RECORD_BYTES - 8192;

    /** Bounds the memory that unpacking takes, however well the text compresses. */
    private static final int MOST_UNPACKED_BYTES = 8 << 20;

    private static final ObjectMapper WRITER = new ObjectMapper();

    /** Empty if it is too large, packed or unpacked. */
    public static Optional<PackedJson> of(ObjectNode json) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DataOutputStream text =
                new DataOutputStream(new GZIPOutputStream(Base64.getEncoder().wrap(packed)))) {
            WRITER.writer().without(StreamWriteFeature.AUTO_CLOSE_TARGET).writeValue((OutputStream) text, json);
            if (text.size() > MOST_UNPACKED_BYTES) {
                return Optional.empty();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.size() > MOST_CHARACTERS
                ? Optional.empty()
                : Optional.of(new PackedJson(packed.toString(StandardCharsets.US_ASCII)));
    }

    public ObjectNode unpack() {
        return (ObjectNode) Json.parse(text());
    }

    public String text() {
        try (InputStream in =
                new GZIPInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(gzip)))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
