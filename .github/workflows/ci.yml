name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17, cache: maven}
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with: {name: logs, path: qa/system/target/stack/logs}

  manifests:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: kubernetes
          create-args: -c conda-forge kubernetes-server=1.34 kubernetes-client=1.34 etcd
      - run: >-
          micromamba run -n kubernetes deploy/kubernetes/check
          https://github.com/strimzi/strimzi-kafka-operator/releases/download/1.2.0/strimzi-crds-1.2.0.yaml
          https://github.com/kedacore/keda/releases/download/v2.18.0/keda-2.18.0-crds.yaml
          https://raw.githubusercontent.com/cloudnative-pg/cloudnative-pg/v1.28.0/config/crd/bases/postgresql.cnpg.io_clusters.yaml

  images:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: graalvm/setup-graalvm@v1
        with: {distribution: graalvm-community, java-version: 25, cache: maven}
      - run: mvn --batch-mode --no-transfer-progress package -Dnative -Dquick -DskipTests
      - run: deploy/images/build --native-solver localhost/casewright ci
      - name: Start a game under Compose
        working-directory: deploy/compose
        run: |
          for name in TOKEN_SECRET POSTGRES_PASSWORD GATEWAY_DB_PASSWORD HINT_DB_PASSWORD; do
            echo "$name=$(openssl rand -hex 32)"
          done >.env
          docker compose up --build --wait
          token=$(curl -fsS -X POST http://127.0.0.1:8080/v1/guests | jq -r .token)
          for kind in case wordplay; do
            curl -fsS -H "Authorization: Bearer $token" --json "{\"kind\": \"$kind\"}" 'http://127.0.0.1:8080/v1/games?wait=60' |
              jq -e '.state == "playing"'
          done
      - if: failure()
        working-directory: deploy/compose
        run: docker compose logs
