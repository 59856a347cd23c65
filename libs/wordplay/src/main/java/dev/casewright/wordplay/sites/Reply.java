package dev.casewright.wordplay.sites;

import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.regex.Pattern;

/** A site's whole answer. */
record Reply(HttpResponse<byte[]> response) {
    private static final Pattern SECONDS = Pattern.compile("\\d+");
    private static final Duration DAY = Duration.ofDays(1);

    int status() {
        return response.statusCode();
    }

    /** Empty if the site sent none. */
    String header(String name) {
        return response.headers().firstValue(name).orElse("");
    }

    byte[] bytes() {
        return response.body();
    }

    String text() {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    /** By the body, since servers label a .gcg file as anything. */
    boolean isPage() {
        return text().replace('\uFEFF', ' ').stripLeading().startsWith("<");
    }

    boolean mayPass() {
        return status() == 408 || status() == 429 || status() / 100 == 5;
    }

    /** Zero unless the site asks for a wait in a form that HTTP has. */
    Duration retryAfter() {
        String value = header("Retry-After").strip();
        if (SECONDS.matcher(value).matches()) {
            return value.length() > 9 ? DAY : Duration.ofSeconds(Long.parseLong(value));
        }
        try {
            Duration wait = Duration.between(
                    Instant.now(),
                    ZonedDateTime.parse(value, DateTimeFormatter.RFC_1123_DATE_TIME)
                            .toInstant());
            return wait.isNegative() ? Duration.ZERO : wait.compareTo(DAY) > 0 ? DAY : wait;
        } catch (DateTimeParseException e) {
            return Duration.ZERO;
        }
    }
}
