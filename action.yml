name: Tracehound
description: Answers pasted errors with their likely cause and the threads that solved them.
branding:
  icon: search
  color: orange

inputs:
  dry-run:
    description: With `true`, the reply goes to the job's summary and nothing is written to the issue.
    default: "false"
  screenshots:
    description: With `true`, errors in screenshots are read too, which makes the installation larger.
    default: "false"
  digest-to:
    description: The addresses that get the weekly digest, between commas. Keep them in a secret.
    default: ""
  smtp-url:
    description: The mail server, as `smtp+starttls://USER:PASSWORD@HOST:587`. Keep it in a secret.
    default: ""
  mail-from:
    description: The address that the digest comes from.
    default: ""

# No `run` holds an expression, so no text of an event can become shell code.
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.11"

    - id: version
      name: Name this version's installation
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        EXTRA: ${{ inputs.screenshots == 'true' && '[screenshots]' || '' }}
      run: |
        cd "$GITHUB_ACTION_PATH"
        sums=$(find action.yml constraints.txt pyproject.toml bot rules workers -type f -not -name '*.pyc' -exec sha256sum {} + | sort)
        echo "hash=$(sha256sum <<<"$PYTHON $EXTRA $RUNNER_TEMP $sums" | cut -c1-32)" >>"$GITHUB_OUTPUT"

    - id: installation
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/tracehound/venv
        key: tracehound-venv-${{ steps.version.outputs.hash }}

    - name: Install Tracehound
      if: steps.installation.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ runner.temp }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        EXTRA: ${{ inputs.screenshots == 'true' && '[screenshots]' || '' }}
      run: |
        "$PYTHON" -m venv --clear tracehound/venv
        tracehound/venv/bin/pip install --quiet --constraint "$GITHUB_ACTION_PATH/constraints.txt" "$GITHUB_ACTION_PATH$EXTRA"

    # GitHub lets no issue's run write the cache.
    - if: steps.installation.outputs.cache-hit != 'true' && !github.event.issue
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/tracehound/venv
        key: tracehound-venv-${{ steps.version.outputs.hash }}

    # An entry cannot be changed, so each scheduled run saves a new one, and every run restores the newest.
    - uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/tracehound/data
        key: tracehound-data-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: tracehound-data-

    - id: tracehound
      name: Run Tracehound
      shell: bash
      working-directory: ${{ runner.temp }}
      env:
        GITHUB_TOKEN: ${{ github.token }}
        TRACEHOUND_DATA_DIR: ${{ runner.temp }}/tracehound/data
        HF_HUB_CACHE: ${{ runner.temp }}/tracehound/data/models
        TRACEHOUND_DRY_RUN: ${{ inputs.dry-run }}
        # An issue's run sends no mail, so it gets none of these secrets.
        TRACEHOUND_SMTP_URL: ${{ !github.event.issue && inputs.smtp-url || '' }}
        TRACEHOUND_MAIL_FROM: ${{ !github.event.issue && inputs.mail-from || '' }}
        TRACEHOUND_DIGEST_TO: ${{ !github.event.issue && inputs.digest-to || '' }}
      run: |
        # Until this word comes again, the runner takes nothing that is printed for a command.
        word=$(head -c 32 /dev/urandom | sha256sum | cut -c1-32)
        echo "::stop-commands::$word"
        trap 'echo "::$word::"' EXIT
        tracehound/venv/bin/tracehound action 2>&1

    # A run that failed may still have read threads or sent mail, which the next must not do again.
    - if: ${{ !cancelled() && steps.tracehound.outcome != 'skipped' && !github.event.issue }}
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/tracehound/data
        key: tracehound-data-${{ github.run_id }}-${{ github.run_attempt }}
