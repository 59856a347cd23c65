package dev.casewright.outbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.Json;
import io.vertx.pgclient.PgException;
import java.net.ConnectException;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutageTest {
    @ParameterizedTest
    @CsvSource({
        "57P01, true",
        "57P03, true",
        "08006, true",
        "53300, true",
        "40P01, true",
        "23505, false",
        "22021, false",
        "42P01, false"
    })
    void goesByTheSqlStateWhereverItIsWrapped(String state, boolean passes) {
        assertThat(Outage.explains(new PgException("", "FATAL", state, ""))).isEqualTo(passes);
        assertThat(Outage.explains(new IllegalStateException(new SQLException("", state))))
                .isEqualTo(passes);
    }

    @Test
    void aRefusedConnectionPasses() {
        assertThat(Outage.explains(new IllegalStateException(new ConnectException())))
                .isTrue();
    }

    @Test
    void malformedJsonDoesNotThoughJacksonCallsItAnIoFailure() {
        assertThatThrownBy(() -> Json.parse("{")).matches(failure -> !Outage.explains(failure));
    }
}
