"""The options of VW 9.11 that vwlite does not have. Each is refused by name, never ignored."""

_NAMES = {
    "contextual bandits and reinforcement learning": """
        action_cache_slack all_slots_loss automl automl_significance_level bag bandwidth
        baseline_challenger_cb block_size bonferroni_denominator cats cats_pdf cats_tree cb cb_adf
        cb_c_alpha cb_c_tau cb_discrete cb_dro cb_dro_alpha cb_dro_tau cb_dro_wmax cb_explore cb_explore_adf
        cb_explore_pdf cb_force_legacy cb_max_cost cb_min_cost cb_sample cb_to_cbadf cb_type cbify cbify_cs
        cbify_ldf cbify_reg cbzo ccb_explore_adf ccb_no_slot_index challenger_epsilon choices_lambda clip_p
        constant_epsilon corrupt_prob_warm_start corrupt_type_warm_start csv_trace debug_reversed_learn
        default_lease elim epsilon epsilon_decay epsilon_decay_audit epsilon_decay_significance_level eval
        exclude_eval experimental_igl explore_eval first first_only fixed_significance_level flip_loss_sign
        gamma_exponent gamma_scale get_pmf graph_feedback greedify initial_epsilon interaction
        interaction_type interaction_update lambda lambda_scheme large_action_space las_hint_explicit_simd
        learn loss0 loss1 loss_01_ratio loss_option loss_report max_actions max_value min_champ_examples
        min_scope min_value model_count multiplier multiworld_test no_predict nounif opt_func oracle_type ot
        overwrite_label pmf_to_pdf policy priority_challengers priority_type psi radius rank_all regcb
        regcbopt reward_as_cost rnd rnd_alpha rnd_invlambda sample_pdf shift_model_bounds sim_bandit slates
        softmax spanner_c squarecb synthcover synthcoverpsi synthcoversize target_rate thread_pool_size
        tol_x tree_bandwidth two_pass_svd verbose_metrics warm_cb warm_cb_cs warm_start warm_start_update
    """,
    "structured prediction": """
        search search_active_verify search_allowed_transitions search_alpha search_beta
        search_history_length search_interpolation search_linear_ordering search_metatask
        search_neighbor_features search_no_caching search_passes_per_policy search_perturb_oracle
        search_rollin search_rollout search_rollout_num_steps search_save_every_k_runs search_subsample_time
        search_task search_total_nb_policies search_trained_nb_policies search_xv
    """,
    "active learning": """
        active active_cover alpha beta_scale confidence confidence_after_training cost_max cost_min cover
        cs_active csa_debug direct domination max_labels mellowness oracular range_c simulation
    """,
    "topic models": """
        lda lda_alpha lda_D lda_epsilon lda_rho math-mode metrics minibatch
    """,
    "other learners": """
        alpha_inverse autolink baseline batch_sz batch_sz_no_doubling bern_hyper check_enabled compete
        conjugate_gradient decay degree dream_at_update dream_repeats dropout emt emt_initial emt_leaf
        emt_router emt_scorer emt_tree epoch_size error extra_metrics fepsilon flipschitz_const freegrad
        global_only hessian_on initial_denominator initial_numerator interact kernel ksvm l1_state l2_state
        ldf_override leaf_example_multiplier learn_at_leaf learning_rate_cnt log_multi lr_multiplier lrqfa
        marginal max_candidates max_depth max_number_of_labels meanfield memory_tree multitask new_mf
        no_progress node_only noop normalize oas OjaNewton online para_active plt_force_load_legacy_model
        pool_greedy pool_size print project random_init randomized_routing rank recall_tree replay_b
        replay_b_count replay_c replay_c_count replay_m replay_m_count reprocess restart sched_exponent
        sendto sketch_size stage_poly stage_size subsample svrg swap_resistance top top_K
        unweighted_marginals update_before_learn
    """,
    "other inputs, outputs and modes": """
        args dry_run dsjson
        dump_json_weights_experimental dump_json_weights_include_extra_online_state_experimental
        dump_json_weights_include_feature_names_experimental experimental_full_name_interactions flatbuffer
        hexfloat_weights ignore_features_dsjson_experimental initial_pass_length
        input_feature_regularizer limit_output no_daemon node
        output_feature_regularizer_binary output_feature_regularizer_text
        span_server span_server_port total unique_id
    """,
}
UNSUPPORTED = {topic: names.split() for topic, names in _NAMES.items()}
