# The whole product on one Docker engine. docs/deployment.md has the commands.
name: casewright

x-service: &service
  restart: unless-stopped
  read_only: true
  # lz4 unpacks its library there.
  tmpfs: ["/tmp:exec,mode=1777,size=64m"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 512m
  stop_grace_period: 30s
  depends_on: &servers
    topics: {condition: service_completed_successfully}
    postgres: {condition: service_healthy}
  healthcheck:
    # The image is not sure to have curl.
    test:
      - CMD
      - bash
      - -c
      - exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /q/health/ready HTTP/1.0\r\n\r\n' >&3 && head -n 1 <&3 | grep -q ' 200 '
    interval: 5s
    timeout: 5s
    start_period: 3m

x-build: &build
  # From a service's target/quarkus-app.
  dockerfile: ../../../deploy/images/jvm.Dockerfile

x-kafka: &kafka
  KAFKA_BOOTSTRAP_SERVERS: kafka:9092

x-own-words: &own-words ${WORD_LISTS:-./word-lists}:/words/own:ro

services:
  gateway:
    <<: *service
    build: {<<: *build, context: ../../gateway/target/quarkus-app}
    mem_limit: 768m
    ports: ["127.0.0.1:${PORT:-8080}:8080"]
    volumes: [*own-words]
    environment:
      <<: *kafka
      CASEWRIGHT_LEXICONS: /words/own
      CASEWRIGHT_TOKEN_SECRET: ${TOKEN_SECRET:?see docs/deployment.md}
      CASEWRIGHT_DB_URL: postgresql://postgres:5432/gateway
      CASEWRIGHT_DB_USER: gateway
      CASEWRIGHT_DB_PASSWORD: ${GATEWAY_DB_PASSWORD:?see docs/deployment.md}

  generator-service:
    <<: *service
    build: {<<: *build, context: ../../generator-service/target/quarkus-app}
    volumes: [*own-words]
    environment:
      <<: *kafka
      CASEWRIGHT_LEXICONS: /words/own

  solver-service:
    <<: *service
    build: {<<: *build, context: ../../solver-service/target/quarkus-app}
    depends_on:
      <<: *servers
      word-lists: {condition: service_completed_successfully}
    volumes: [*own-words, "shipped-words:/words/shipped:ro"]
    environment:
      <<: *kafka
      CASEWRIGHT_LEXICONS: /words/shipped:/words/own

  # The solver's image has no word list, so the generator's hands over the shipped ones.
  word-lists:
    build: {<<: *build, context: ../../generator-service/target/quarkus-app}
    entrypoint: [java, -cp, "lib/main/*", dev.casewright.wordlists.ShippedGraphs, /words/shipped]
    # A new volume belongs to root.
    user: "0"
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    network_mode: none
    volumes: ["shipped-words:/words/shipped"]

  hint-service:
    <<: *service
    build: {<<: *build, context: ../../hint-service/target/quarkus-app}
    environment:
      <<: *kafka
      CASEWRIGHT_DB_URL: postgresql://postgres:5432/hint
      CASEWRIGHT_DB_USER: hint
      CASEWRIGHT_DB_PASSWORD: ${HINT_DB_PASSWORD:?see docs/deployment.md}

  narrative-service:
    <<: *service
    build: {<<: *build, context: ../../narrative-service/target/quarkus-app}
    environment: *kafka
    env_file:
      - {path: model.env, required: false}

  # It has no authentication and its topics hold answers, so its port is not published.
  kafka:
    image: apache/kafka:4.1.2
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/9092"]
      interval: 5s
      start_period: 2m

  topics:
    image: apache/kafka:4.1.2
    depends_on:
      kafka: {condition: service_healthy}
    volumes: ["../create-topics:/create-topics:ro"]
    entrypoint: [sh, /create-topics, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, "kafka:9092"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    # Statements and the details of errors can quote a row, and rows hold answers.
    command: [postgres, --log_error_verbosity=terse, --log_min_error_statement=panic]
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?see docs/deployment.md}
      GATEWAY_DB_PASSWORD: ${GATEWAY_DB_PASSWORD:?see docs/deployment.md}
      HINT_DB_PASSWORD: ${HINT_DB_PASSWORD:?see docs/deployment.md}
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./databases.sql:/docker-entrypoint-initdb.d/databases.sql:ro
    healthcheck:
      # Over TCP, which is closed until the databases have been made.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres]
      interval: 5s
      start_period: 1m

volumes:
  kafka:
  postgres:
  shipped-words:
