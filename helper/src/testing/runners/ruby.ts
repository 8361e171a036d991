/**
 * Ruby loads this through RUBYOPT. Neither Minitest, test-unit nor RSpec writes JUnit XML without a further gem, so it
 * waits for each to be defined, and notes its results in a journal as the Node preload does.
 */
export const RUBY_PRELOAD = `module TheLoop
  def self.report(name, file, result, message = nil)
    require 'json'
    @journal ||= File.open(File.join(__dir__, "#{Process.pid}.jsonl"), 'a').tap { |log| log.syswrite(%({"runner":"ruby"}\\n)) }
    text = message && message.to_s.scrub[0, 500]
    @journal.syswrite(JSON.generate({ name: name.to_s.scrub, file: file, result: result, message: text, depth: 0 }) + "\\n")
  rescue StandardError
  end

  def self.describe(error)
    error && "#{error.class}: #{error.message}"
  end

  module Minitest
    def record(test)
      failure = test.failure
      file = test.respond_to?(:source_location) ? test.source_location.first : nil
      name = "#{test.respond_to?(:klass) ? test.klass : test.class} > #{test.name.sub(/^test_\\d{4}_/, '')}"
      TheLoop.report(name, file, test.skipped? ? 'skipped' : failure ? 'failed' : 'passed', TheLoop.describe(failure && failure.error))
      super
    end
  end

  module TestUnit
    def run(result, *)
      before = result.faults.size
      super
    ensure
      fault = before && result.faults[before]
      state = !fault || fault.class.name.end_with?('Notification') ? 'passed' : fault.critical? ? 'failed' : 'skipped'
      file = respond_to?(method_name) ? method(method_name).source_location&.first : nil
      TheLoop.report("#{self.class} > #{method_name.sub(/^test: /, '')}", file, state, fault && fault.message)
    end
  end

  module RSpec
    def example_finished(example)
      suites = example.example_group.parent_groups.reverse.map(&:description)
      state = { passed: 'passed', failed: 'failed' }.fetch(example.execution_result.status, 'skipped')
      TheLoop.report([*suites, example.description].join(' > '), File.expand_path(example.metadata[:rerun_file_path]), state, TheLoop.describe(example.exception))
      super
    end

    def notify_non_example_exception(error, context)
      file = context[/loading (\\S+)\\./, 1]
      TheLoop.report(file ? File.expand_path(file) : context, file && File.expand_path(file), 'error', TheLoop.describe(error))
      super
    end
  end

  HOOKS = { 'Minitest::CompositeReporter' => Minitest, 'Test::Unit::TestCase' => TestUnit, 'RSpec::Core::Reporter' => RSpec }
  name_of = Module.instance_method(:name)
  TracePoint.new(:end) { |point| (hook = HOOKS[name_of.bind(point.self).call]) && point.self.prepend(hook) }.enable
end
`;
